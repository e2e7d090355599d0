import { Autocomplete, Button, Group, Modal, SimpleGrid, Stack, TextInput } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { Import } from 'lucide-react'
import { useState } from 'react'
import { selectSession } from '../app/navigation'
import { useQuery } from '../app/use-query'
import { useProject } from '../project/store'
import { EmptyState } from '../ui/empty-state'
import { notifyDone } from '../ui/notices'
import { pickPaths, usePicking } from '../ui/pick-path'
import { counted } from '../ui/words'
import { ChoiceFields } from './choice-fields'
import { DialogFooter } from './dialog-footer'
import { PathField } from './path-field'
import { PreviewPane } from './preview-pane'
import { changeSource, closeDialog, exchange, fileNameOf, takePaths, useDialogs } from './store'

const TYPING_PAUSE_MS = 200

/** A message starts with its file's path, and an upload's says nothing to the user. */
const FOLDERS_BEFORE_NAME = /^(\w:)?[^:]*[/\\](?=[^:]*: )/

const pickDepth = async (kind: 'files' | 'folder') =>
  takePaths(
    await pickPaths({ kind, title: `Import a depth ${kind === 'files' ? 'recording' : 'folder'}`, upload: true }),
  )

/** A file's own name, or for a folder called "depth" or many files, that of the folder around. */
function nameFor(inputs: string[]): string {
  const names = inputs[0].split(/[/\\]/).slice(0, inputs.length > 1 ? -1 : undefined)
  const name = names.findLast((each) => each && !/^depth$/i.test(each)) ?? ''
  // Uploads lie in a folder with a made-up name.
  return /^[\da-f-]{36}$/.test(name) ? 'Imported' : name.replace(/\.[a-z]{3,4}$/i, '')
}

export function ImportDialog() {
  const inputs = useDialogs(({ source }) => source.inputs)
  const isPicking = usePicking(({ request }) => !!request)
  return (
    <Modal
      opened
      onClose={closeDialog}
      title="Import depth data"
      size={inputs.length ? 1040 : 'lg'}
      closeOnClickOutside={false}
      closeOnEscape={!isPicking}
    >
      {inputs.length ? <ImportForm key={inputs.join()} /> : <Invitation />}
    </Modal>
  )
}

function Invitation() {
  const buttons = (
    <>
      <Button data-autofocus onClick={() => pickDepth('folder')}>
        Choose a folder…
      </Button>
      <Button variant="default" onClick={() => pickDepth('files')}>
        Choose files…
      </Button>
    </>
  )
  return (
    <EmptyState icon={Import} title="Drop a recording here" action={buttons}>
      16-bit PNG, PGM or TIFF images; NPY, NPZ or MATLAB arrays; PCD or PLY clouds; or a fakenect recording. Your files
      are left as they are.
    </EmptyState>
  )
}

function ImportForm() {
  const source = useDialogs((dialogs) => dialogs.source)
  const { inputs, labels, skeleton } = source
  const people = [...new Set(useProject().sessions.map(({ subject }) => subject))].filter(Boolean)
  const [name, setName] = useState(nameFor(inputs))
  const [subject, setSubject] = useState('')
  const [settled] = useDebouncedValue(source, TYPING_PAUSE_MS)
  const { data, error } = useQuery(async () => ({ of: settled, preview: await exchange.preview(settled) }), [settled])
  const isCurrent = data?.of === source

  async function run() {
    const report = await exchange.import({ source, name, subject })
    closeDialog()
    selectSession(report.name)
    const hidden = report.hiddenPoints ? `; ${counted(report.hiddenPoints, 'point')} hidden` : ''
    notifyDone(`Imported ${counted(report.frames, 'frame')} as “${report.name}”${hidden}`)
  }

  return (
    <>
      <Group align="stretch" wrap="nowrap" gap="lg">
        <Stack w={300} flex="none" gap="xs">
          <PathField
            label="Depth"
            shown={inputs.length > 1 ? counted(inputs.length, 'file') : fileNameOf(inputs[0])}
            onClear={() => changeSource({ inputs: [] })}
          />
          <ChoiceFields source={source} preview={data?.preview} />
          <SimpleGrid cols={2} spacing="xs">
            <PathField
              label="Label images"
              shown={labels && fileNameOf(labels)}
              pick={{ kind: 'folder', title: 'A folder of label images', upload: true }}
              onPick={(path) => changeSource({ labels: path })}
              onClear={() => changeSource({ labels: undefined })}
            />
            <PathField
              label="Skeleton"
              shown={skeleton && fileNameOf(skeleton)}
              pick={{ kind: 'file', title: 'A skeleton file', extensions: ['csv', 'tsv', 'txt', 'mat'] }}
              onPick={(path) => changeSource({ skeleton: path })}
              onClear={() => changeSource({ skeleton: undefined })}
            />
          </SimpleGrid>
          <TextInput
            label="Session name"
            value={name}
            maxLength={200}
            onChange={({ target }) => setName(target.value)}
          />
          <Autocomplete
            label="Subject"
            placeholder="Who was recorded"
            value={subject}
            data={people}
            maxLength={200}
            onChange={setSubject}
          />
        </Stack>
        <PreviewPane preview={data?.preview} error={error?.replace(FOLDERS_BEFORE_NAME, '')} isCurrent={isCurrent} />
      </Group>
      <DialogFooter job="import" disabled={!isCurrent || !name.trim()} onRun={run}>
        {data ? `Import ${counted(data.preview.frames, 'frame')}` : 'Import'}
      </DialogFooter>
    </>
  )
}
