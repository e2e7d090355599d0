// The same suite in the Electron window: `npm run test:desktop`.
import config from '../../playwright.config'

process.env.LIMN_SHELL = 'desktop'

export default { ...config, testDir: '.', globalSetup: undefined, outputDir: '../../test-results' }
