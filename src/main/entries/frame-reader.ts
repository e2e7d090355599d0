import { serveCalls } from '../jobs/standing-worker'
import { forgetSession, prefillProposal, readRecorded, readThumbnail } from '../labels/frame-reader'

export const calls = serveCalls({ readRecorded, readThumbnail, prefillProposal, forgetSession })
