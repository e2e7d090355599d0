// A command's options from a schema of settings, so that the command line offers what "Advanced" does.
import { type Command, InvalidArgumentError, Option } from 'commander'
import type { z } from 'zod'

const flagOf = (setting: string): string =>
  setting.length === 1 ? setting : setting.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)

/** Adds `--kernel-width` for `kernelWidth` and so on. Returns what reads the settings that were given. */
export function addSettingOptions<Schema extends z.ZodObject>(
  command: Command,
  schema: Schema,
): () => Partial<z.infer<Schema>> {
  const options = Object.entries(schema.shape).map(([setting, field]: [string, z.ZodType]) => {
    const usual = field.parse(undefined)
    const option = new Option(`--${flagOf(setting)} <value>`, `${field.description} (usually ${usual})`).helpGroup(
      'Settings:',
    )
    command.addOption(
      option.argParser((text) => {
        const result = field.safeParse(typeof usual === 'number' && text.trim() ? Number(text) : text)
        if (!result.success) throw new InvalidArgumentError(result.error.issues[0].message)
        return result.data
      }),
    )
    return [setting, option.attributeName()]
  })
  return () => {
    const given = options.map(([setting, attribute]) => [setting, command.getOptionValue(attribute)])
    return Object.fromEntries(given.filter(([, value]) => value !== undefined))
  }
}
