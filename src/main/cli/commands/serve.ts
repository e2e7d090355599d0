import { once } from 'node:events'
import type { Command } from 'commander'
import { catchInterrupt } from '../interrupt'
import { jsonOption, sensorCameraOption, sensorCommandOption, wholeNumber } from '../options'
import { printResult } from '../output'

export function define(program: Command): void {
  program
    .command('serve')
    .description('run the workstation in a browser')
    .argument('[project]', 'a project or session folder (default: the latest, at first the sample project)')
    .option('--port <n>', 'the port to listen on (default: any free one)', wholeNumber(0, 65535))
    .option('--open', 'open it in the default browser')
    .addOption(sensorCommandOption())
    .addOption(sensorCameraOption())
    .addOption(jsonOption())
    .action(async (project: string | undefined, options) => {
      await (await import('../../capture/sensor-command')).offerSensorCommand(options)
      const [{ Workstation }, { serve }] = await Promise.all([import('../../workstation'), import('../../web/server')])
      const workstation = await Workstation.start(project)
      try {
        const { url, close } = await serve(workstation, options.port)
        // A fault in some background work must not take the unsaved rest down with it.
        process.on('unhandledRejection', console.error)
        const stopped = once(catchInterrupt(), 'abort')
        printResult(options, { url }, () => `Limn is at ${url}`)
        if (options.open) await (await import('open')).default(url).catch(console.error)
        await stopped
        close()
      } finally {
        await workstation.close()
      }
      process.exit()
    })
}
