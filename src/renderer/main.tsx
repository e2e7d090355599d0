import '@fontsource-variable/inter'
import '@mantine/core/styles.css'
import '@mantine/notifications/styles.css'
import './app/global.css'
import { MantineProvider } from '@mantine/core'
import { Notifications } from '@mantine/notifications'
import { createRoot } from 'react-dom/client'
import { App } from './app/app'
import { theme } from './app/theme'
import { notifyError } from './ui/notices'

addEventListener('unhandledrejection', (event) => {
  event.preventDefault()
  notifyError(event.reason)
})

createRoot(document.getElementById('root') as HTMLElement).render(
  <MantineProvider theme={theme} forceColorScheme="dark">
    {/* The foot of the left panel is the one place where no screen has a button. */}
    <Notifications position="bottom-left" containerWidth="calc(var(--limn-side-width) - 16px)" />
    <App />
  </MantineProvider>,
)
