import { readFileSync } from 'node:fs'

/** Makes every Node process started from now on note its resources in `path`. Returns what reads the latest note. */
export function noteUsage(path: string) {
  const onExit = `import fs from 'node:fs'; process.on('exit', () => fs.writeFileSync(${JSON.stringify(path)}, JSON.stringify(process.resourceUsage())))`
  process.env.NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(onExit)}`
  return () => {
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(path, 'utf8'))
    return { cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMB: Math.round(maxRSS / 1024) }
  }
}
