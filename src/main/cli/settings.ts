// A command's options from a schema of settings, so that the command line offers what "Advanced" does.
import { type Command, InvalidArgumentError, Option } from 'commander'
import { z } from 'zod'

const flagOf = (setting: string): string =>
  setting.length === 1 ? setting : setting.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)

/** Adds `--kernel-width` for `kernelWidth` and so on. Returns what reads the settings that were given. */
export function addSettingOptions<Schema extends z.ZodObject>(
  command: Command,
  schema: Schema,
): () => Partial<z.infer<Schema>> {
  const options = Object.entries(schema.shape).map(([setting, field]: [string, z.ZodType]) => {
    const usual = field.parse(undefined)
    const inner = field instanceof z.ZodDefault ? field.unwrap() : field
    const choices = inner instanceof z.ZodEnum ? inner.options.map(String) : undefined
    const placeholder = typeof usual === 'number' ? 'n' : 'name'
    const option = new Option(`--${flagOf(setting)} <${placeholder}>`, `${field.description}; usually ${usual}`)
    function parseNumber(text: string) {
      const result = field.safeParse(Number(text))
      if (!text.trim() || Number.isNaN(Number(text))) throw new InvalidArgumentError('Give a number.')
      if (!result.success) throw new InvalidArgumentError(result.error.issues[0].message)
      return result.data
    }
    command.addOption((choices ? option.choices(choices) : option.argParser(parseNumber)).helpGroup('Settings:'))
    return [setting, option.attributeName()]
  })
  return () => {
    const given = options.map(([setting, attribute]) => [setting, command.getOptionValue(attribute)])
    return Object.fromEntries(given.filter(([, value]) => value !== undefined))
  }
}
