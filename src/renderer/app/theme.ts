import { createTheme } from '@mantine/core'

const compact = { defaultProps: { size: 'xs' } }
const COMPACT_CONTROLS = [
  'Autocomplete',
  'Button',
  'Checkbox',
  'MultiSelect',
  'NativeSelect',
  'NumberInput',
  'Radio',
  'SegmentedControl',
  'Select',
  'Switch',
  'TextInput',
]

export const theme = createTheme({
  fontFamily: '"Inter Variable", system-ui, sans-serif',
  headings: { fontWeight: '600' },
  fontSizes: { xs: '0.78rem', sm: '0.84rem', md: '0.9rem', lg: '1.05rem', xl: '1.25rem' },
  colors: {
    dark: [
      '#e4e7ec',
      '#bcc2cd',
      '#9aa2b1',
      '#7d8594',
      '#343a46',
      '#2a2f3a',
      '#222630',
      '#191c23',
      '#14161c',
      '#0e1014',
    ],
  },
  primaryColor: 'indigo',
  primaryShade: 8,
  defaultRadius: 6,
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    ...Object.fromEntries(COMPACT_CONTROLS.map((control) => [control, compact])),
    Slider: { defaultProps: { size: 'sm' } },
    Tooltip: { defaultProps: { openDelay: 350, color: 'dark.5', fz: 'xs', c: 'dark.0' } },
    Menu: { defaultProps: { shadow: 'md', withInitialFocusPlaceholder: false } },
    Modal: {
      defaultProps: { centered: true, closeButtonProps: { 'aria-label': 'Close' } },
      styles: { title: { fontWeight: 600 } },
    },
    Notification: {
      defaultProps: { withBorder: true, pr: 4, closeButtonProps: { 'aria-label': 'Dismiss', size: 'sm' } },
      styles: { body: { marginInlineEnd: 2 }, description: { fontSize: 'var(--mantine-font-size-xs)' } },
    },
  },
})
