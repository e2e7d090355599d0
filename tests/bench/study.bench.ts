// The CPU time of both whole studies, the first beside one training of the U-Net.
import { join } from 'node:path'
import { comparePostureSchemes } from '../../src/main/study/posture'
import { compareSegmenters } from '../../src/main/study/segmentation'
import { planSchema } from '../../src/shared/study/plan'
import { segmentationPlanSchema } from '../../src/shared/study/segmentation-plan'
import { summaryInWords } from '../../src/shared/study/tables'
import { SCORING_PEOPLE, segmentationPeer, TRAINING_PEOPLE } from './peers'

const data = process.env.LIMN_DATA

async function measure(compare, request) {
  const before = process.cpuUsage()
  const cpuSeconds = () => Math.round(Object.values(process.cpuUsage(before)).reduce((a, b) => a + b) / 1e5) / 10
  const arrivals: number[] = []
  const study = await compare({ ...request, threads: 1 }, { report() {}, partial: () => arrivals.push(cpuSeconds()) })
  const [titles, ...rows] = summaryInWords(study)
  console.log(study.protocol, ...study.notes)
  console.table(rows.map((row) => Object.fromEntries(titles.map((title, column) => [title, row[column]]))))
  return { results: rows.length, 'first result (s)': arrivals[0], 'CPU (s)': cpuSeconds() }
}

if (data) {
  const paths = [...TRAINING_PEOPLE, ...SCORING_PEOPLE].map((person) => join(data, person))
  const segmentation = await measure(compareSegmenters, { paths, plan: segmentationPlanSchema.parse({}) })
  const unet = segmentationPeer('unet')
  const share = unet && {
    'share of one U-Net training': Number((segmentation['CPU (s)'] / unet.trainSeconds).toFixed(2)),
  }
  const figures = { segmentation: { ...segmentation, ...share } }
  for (const set of ['msr-action3d', 'utkinect']) {
    const plan = planSchema.parse({ subjects: ['2', '4', '6', '8', '10'] })
    figures[set] = await measure(comparePostureSchemes, { paths: [join(data, `postures/${set}.csv`)], plan })
  }
  console.table(figures)
} else console.log('Skipped: the studies need LIMN_DATA.')
