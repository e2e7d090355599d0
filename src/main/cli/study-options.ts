// The options that both studies' commands share.
import { type Command, Option } from 'commander'
import type { z } from 'zod'
import { MOST_REPEATS, type Plan, SPLIT_NAMES } from '../../shared/study/plan'
import { commaList, folderPath, jsonOption, seedOption, threadsOption, wholeNumber } from './options'
import { addSettingOptions } from './settings'

/** Returns what reads the plan that was given. */
export function addStudyOptions(command: Command, schemes: readonly string[], settings: z.ZodObject): () => Plan {
  command
    .requiredOption('--out <folder>', 'a new or empty folder for the report, its tables and its plots', folderPath)
    .addOption(
      new Option('--split <name>', "how frames are scored; 70-30 and 10-fold are the papers' own, and optimistic")
        .choices(SPLIT_NAMES)
        .default('held-out'),
    )
    .option(
      '--subjects <names>',
      'the subjects to hold out, with commas between (default: the last 30% by name)',
      commaList,
    )
    .option('--schemes <names>', `some of ${schemes.join(', ')} (default: all)`, commaList)
    .option('--repeats <n>', 'train each model with this many seeds', wholeNumber(1, MOST_REPEATS), 1)
    .addOption(seedOption())
    .addOption(threadsOption())
    .addOption(jsonOption())
  const givenSettings = addSettingOptions(command, settings)
  return () => {
    const { split, subjects, schemes, repeats, seed } = command.opts()
    return { split, subjects, schemes, repeats, seed, settings: givenSettings() as Plan['settings'] }
  }
}
