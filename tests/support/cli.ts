import { execFile } from 'node:child_process'
import { installedPath } from '../../src/main/installation'

export const cliPath = installedPath('out/main/cli.js')

/** Runs the built command line. */
export function limn(...args: string[]): Promise<{ code: number; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, [cliPath, ...args], { maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    )
  })
}

/** Runs a command that must succeed, with `--json`. */
export async function limnJson(...args: string[]) {
  const { code, stdout, stderr } = await limn(...args, '--json')
  if (code) throw new Error(stderr)
  return JSON.parse(stdout)
}
