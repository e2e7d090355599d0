// Reads every file of a project as Limn would, and changes none.
import { join } from 'node:path'
import { inOrder } from '../../shared/crew'
import { modelKindOf } from '../../shared/formats/model-file'
import { ignoreProgress } from '../../shared/progress'
import { onThreads } from '../jobs/pool'
import { readEfforts } from '../labels/efforts'
import { loadPostureModel } from '../posture/models'
import { readTags } from '../posture/session-frames'
import { listFrameFiles, readAs } from '../project/files'
import { readPeopleSettings } from '../project/people'
import { Project } from '../project/project'
import { byName } from '../project/project-names'
import type { Session } from '../project/session'
import { loadSegmentationModel } from '../segment/models'
import { type Damage, Findings } from './findings'
import { IMAGE_FOLDERS, type ImageBatch, imageCheckTrade } from './images'

const BATCH_IMAGES = 100
/** Fewer batches than this are done before another thread has started. */
const BATCHES_PER_THREAD = 4

interface CheckResult {
  sessions: number
  frames: number
  models: number
  damaged: Damage[]
}

export async function checkProject(path: string, threads = 1, report = ignoreProgress): Promise<CheckResult> {
  const project = Project.at(path)
  const findings = new Findings()
  await findings.read(project.checkVersion())
  await findings.read(readEfforts(project.path))
  for (const name of project.modelNames()) await findings.read(readModel(project.modelPath(name)))

  let frames = 0
  const batches: ImageBatch[] = []
  for (const name of project.sessionNames()) {
    report({ stage: `Reading ${name}`, done: 0 })
    const session = await findings.read(project.session(name))
    if (!session) continue
    frames += session.frames.length
    await checkTables(session, findings)
    batches.push(...(await imageBatches(session, findings)))
  }

  let finished = 0
  const hire = onThreads(Math.min(threads, Math.floor(batches.length / BATCHES_PER_THREAD)))
  for await (const damaged of inOrder(hire(imageCheckTrade, undefined), batches)) {
    for (const damage of damaged) findings.add(damage)
    report({ stage: 'Reading images', done: ++finished / batches.length })
  }

  const damaged = findings.damaged.sort((a, b) => byName(a.file, b.file))
  return { sessions: project.sessionNames().length, frames, models: project.modelNames().length, damaged }
}

async function readModel(path: string): Promise<unknown> {
  return (await readAs(path, modelKindOf)) === 'posture' ? loadPostureModel(path) : loadSegmentationModel(path)
}

async function checkTables(session: Session, findings: Findings): Promise<void> {
  await findings.read(session.secondsAt(0))
  await findings.read(readTags(session.path))
  await findings.read(readPeopleSettings(session))
  await findings.read(session.readEmptyRoom())
  for (const frame of session.frames) if (!(await findings.read(session.readBodies(frame)))) break
}

/** Notes on the way the images that Limn would not find, and the depth that is missing. */
async function imageBatches(session: Session, findings: Findings): Promise<ImageBatch[]> {
  const hasDepth = new Set(session.frames)
  const batches: ImageBatch[] = []
  for (const folder of Object.keys(IMAGE_FOLDERS)) {
    const files = [...((await findings.read(listFrameFiles(join(session.path, folder)))) ?? [])]
    const paths = files.map(([, name]) => join(session.path, folder, name))
    for (const [index, [frame]] of files.entries()) {
      const depth = session.framePath('depth', frame)
      if (!hasDepth.has(frame)) findings.add({ file: depth, cause: `missing, though ${folder}/ has frame ${frame}` })
      else if (paths[index] !== session.framePath(folder, frame)) {
        findings.add({ file: paths[index], cause: `it must have the same name as ${depth}` })
      }
    }
    for (let first = 0; first < paths.length; first += BATCH_IMAGES) {
      batches.push({ folder, paths: paths.slice(first, first + BATCH_IMAGES), size: session.camera })
    }
  }
  return batches
}
