import { Command } from 'commander'
import { description, version } from '../../../package.json'
import { messageOf } from '../../shared/errors'
import { Interrupted } from './interrupt'

// Each file defines one command, and imports its work only when run, so that start-up stays quick.
const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', { eager: true, import: 'define' })

const program = new Command('limn')
  .description(description)
  .version(version)
  .showHelpAfterError('(--help lists the options)')
for (const define of Object.values(commands)) define(program)

program.parseAsync().catch((error) => {
  console.error(`limn: ${messageOf(error)}`)
  process.exitCode = error instanceof Interrupted ? 130 : 1
})
