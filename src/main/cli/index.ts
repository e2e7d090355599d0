import { Command, Help } from 'commander'
import { description, version } from '../../../package.json'
import { messageOf } from '../../shared/errors'
import { Interrupted } from './interrupt'

// Each file defines one command, and imports its work only when run, so that start-up stays quick.
const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', { eager: true, import: 'define' })

/** The help lists the commands in the order of the work. */
const GROUPS = {
  'Start:': ['serve', 'demo'],
  'Data:': ['record', 'import', 'export', 'check'],
  'Labels:': ['suggest', 'prefill', 'propagate'],
  'Models:': ['train', 'segment', 'evaluate', 'joints', 'compare', 'posture'],
}

const program = new Command('limn')
  .description(description)
  .version(version)
  .showHelpAfterError('(--help lists the options)')
  .commandsGroup('Start:')
  .helpCommand('help [command]', "list a command's options")
  .configureHelp({
    subcommandTerm: (command) => command.name(),
    optionDescription: (option) => new Help().optionDescription(option) + (option.mandatory ? ' (required)' : ''),
  })
for (const [group, names] of Object.entries(GROUPS)) {
  program.commandsGroup(group)
  for (const name of names) commands[`./commands/${name}.ts`](program)
}

// A reader such as `head` may close the pipe once it has enough.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exitCode = 1
  })
}

program.parseAsync().catch((error) => {
  console.error(`limn: ${messageOf(error)}`)
  process.exitCode = error instanceof Interrupted ? 130 : 1
})
