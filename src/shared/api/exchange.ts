import { z } from 'zod'
import { call, defineArea, itemName, pickedPath } from '../api'
import { choicesSchema, type GivenCamera } from '../exchange/conversion'
import { EXPORT_FORMAT_IDS } from '../exchange/export-formats'
import type { ExportReport, ImportPreview, ImportReport } from '../exchange/reports'

const sourceSchema = choicesSchema.extend({
  /** Depth files, and folders of them. */
  inputs: z.array(pickedPath).min(1),
  /** A folder of label images. */
  labels: pickedPath.optional(),
  skeleton: pickedPath.optional(),
})

/** A recording on disk, and what the user says of it. */
export type ImportSource = z.infer<typeof sourceSchema>

/** Dropped files, sorted by what they are. */
export interface SortedPaths extends Pick<ImportSource, 'inputs' | 'labels' | 'skeleton' | 'camera'> {
  /** Limn's own sessions and projects, which are copied as they are. */
  sessions: string[]
}

export const exchangeApi = defineArea('exchange', {
  calls: {
    sort: call(z.array(pickedPath)).returns<SortedPaths>(),
    readCamera: call(pickedPath).returns<GivenCamera>(),
    preview: call(sourceSchema).returns<ImportPreview>(),
    import: call(z.object({ source: sourceSchema, name: z.string(), subject: z.string().trim().max(200) })).returns<
      ImportReport & { name: string }
    >(),
    export: call(
      z.object({
        sessions: z.array(itemName).min(1),
        format: z.enum(EXPORT_FORMAT_IDS),
        out: pickedPath,
        predict: z.boolean(),
        /** Without it, the starter model predicts. */
        model: itemName.optional(),
        testPeople: z.array(z.string()).optional(),
      }),
    ).returns<ExportReport>(),
  },
  events: {},
})
