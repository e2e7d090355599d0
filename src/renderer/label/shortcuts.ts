import { PART_IDS, PART_NAMES } from '../../shared/body/parts'
import { defineShortcuts } from '../app/shortcut-table'

export const partKey = (part: number): string => String(part % 10)

const parts = Object.fromEntries(
  PART_IDS.map((part) => [`part${part}`, { keys: [partKey(part)], label: `Paint the ${PART_NAMES[part]}` }]),
) as Record<`part${number}`, { keys: string[]; label: string }>

export default {
  ...defineShortcuts('Frames', {
    accept: { keys: ['Enter'], label: 'Accept, and go to the next' },
    skip: { keys: ['S'], label: 'Skip, and go to the next' },
    prefill: { keys: ['A'], label: 'Prefill' },
    propose: { keys: ['Q'], label: 'Prefill with the best proposal' },
    forwards: { keys: ['.'], label: 'Propagate forwards' },
    backwards: { keys: [','], label: 'Propagate backwards' },
    previous: { keys: ['ArrowLeft'], label: 'Previous frame' },
    next: { keys: ['ArrowRight'], label: 'Next frame' },
    leapBack: { keys: ['ArrowUp'], label: 'Ten frames back' },
    leap: { keys: ['ArrowDown'], label: 'Ten frames on' },
    first: { keys: ['Home'], label: 'First frame' },
    last: { keys: ['End'], label: 'Last frame' },
    nextOpen: { keys: ['N'], label: 'Next open frame' },
    play: { keys: ['Space'], label: 'Play or pause' },
    extendBack: { keys: ['shift+ArrowLeft'], label: 'Extend the range back' },
    extend: { keys: ['shift+ArrowRight'], label: 'Extend the range on' },
    selectAll: { keys: ['shift+A'], label: 'Range: the whole session' },
  }),
  ...defineShortcuts('Tools', {
    undo: { keys: ['mod+Z'], label: 'Undo' },
    redo: { keys: ['mod+shift+Z', 'mod+Y'], label: 'Redo' },
    brush: { keys: ['B'], label: 'Brush' },
    eraser: { keys: ['E'], label: 'Eraser' },
    lasso: { keys: ['L'], label: 'Lasso' },
    polygon: { keys: ['P'], label: 'Polygon' },
    fill: { keys: ['G'], label: 'Fill up to depth edges' },
    pick: { keys: ['I'], label: 'Pick a part' },
    joints: { keys: ['J'], label: 'Move or place joints' },
    people: { keys: ['M'], label: 'Correct who is a person' },
    smaller: { keys: ['['], label: 'Smaller brush' },
    larger: { keys: [']'], label: 'Larger brush' },
    through: { keys: ['T'], label: 'Paint through to what lies behind' },
    protect: { keys: ['K'], label: 'Protect existing labels' },
    swap: { keys: ['X'], label: 'Swap left and right' },
    cancel: { keys: ['Escape'], label: 'Cancel the stroke, or the range' },
  }),
  ...defineShortcuts('Parts', {
    ...parts,
    hide: { keys: ['H'], label: 'Hide or show the part' },
    solo: { keys: ['shift+H'], label: 'Show the part alone' },
  }),
  ...defineShortcuts('View', {
    unsure: { keys: ['C'], label: 'Show where the model is unsure' },
    unlabelled: { keys: ['U'], label: 'Show unlabelled points' },
  }),
}
