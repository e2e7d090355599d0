import { Autocomplete, Button, Group, Modal, SimpleGrid, Stack, TextInput } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { Import } from 'lucide-react'
import { useState } from 'react'
import type { ImportSource } from '../../shared/api/exchange'
import { messageOf } from '../../shared/errors'
import type { ImportPreview } from '../../shared/exchange/reports'
import { selectSession } from '../app/navigation'
import { useQuery } from '../app/use-query'
import { useProject } from '../project/store'
import { EmptyState } from '../ui/empty-state'
import { useJobs } from '../ui/job-progress'
import { notifyDone } from '../ui/notices'
import { pickPaths, usePicking } from '../ui/pick-path'
import { counted } from '../ui/words'
import { ChoiceFields } from './choice-fields'
import { DialogFooter } from './dialog-footer'
import { PathField } from './path-field'
import { peopleIn } from './people'
import { PreviewPane } from './preview-pane'
import { changeSource, closeAfter, closeDialog, exchange, fileNameOf, takePaths, useDialogs } from './store'

const TYPING_PAUSE_MS = 200

/** A message starts with its file's path, and an upload's says nothing to the user. */
const FOLDERS_BEFORE_NAME = /^(\w:)?[^:]*[/\\](?=[^:]*: )/

const previewOf = (source: ImportSource): Promise<{ of: ImportSource; preview?: ImportPreview; error?: string }> =>
  exchange.preview(source).then(
    (preview) => ({ of: source, preview }),
    (error) => ({ of: source, error: messageOf(error).replace(FOLDERS_BEFORE_NAME, '') }),
  )

const pickDepth = async (kind: 'files' | 'folder') =>
  takePaths(
    await pickPaths({ kind, title: `Import a depth ${kind === 'files' ? 'recording' : 'folder'}`, upload: true }),
  )

/** A file's own name, or for a folder called "depth" or many files, that of the folder around. */
function nameFor(inputs: string[]): string {
  const names = inputs[0].split(/[/\\]/).slice(0, inputs.length > 1 ? -1 : undefined)
  const name = names.findLast((each) => each && !/^depth$/i.test(each)) ?? ''
  // Uploads lie in a folder with a made-up name.
  return /^[\da-f-]{36}$/.test(name) ? 'Imported' : name.replace(/(_depth)?\.[a-z]{3,4}$/i, '')
}

export function ImportDialog() {
  const inputs = useDialogs(({ source }) => source.inputs)
  const isPicking = usePicking(({ request }) => !!request)
  return (
    <Modal
      opened
      onClose={closeDialog}
      title="Import depth data"
      size={inputs.length ? 'clamp(1040px, 72vw, 1500px)' : 'lg'}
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
  const people = peopleIn(useProject().sessions)
  const [name, setName] = useState(nameFor(inputs))
  const [subject, setSubject] = useState('')
  const [settled] = useDebouncedValue(source, TYPING_PAUSE_MS)
  const { data } = useQuery(() => previewOf(settled), [settled])
  const isCurrent = data?.of === source
  const [preview, error] = [data?.preview, isCurrent ? data.error : undefined]
  const isImporting = useJobs((jobs) => jobs.some(({ kind }) => kind === 'import'))

  async function run() {
    const report = await closeAfter(exchange.import({ source, name, subject }))
    selectSession(report.name)
    const hidden = report.hiddenPoints ? `; ${counted(report.hiddenPoints, 'point')} hidden` : ''
    notifyDone(`Imported ${counted(report.frames, 'frame')} as “${report.name}”${hidden}`)
  }

  return (
    <>
      <Group align="stretch" wrap="nowrap" gap="lg">
        <Stack w={300} flex="none" gap="xs" inert={isImporting} opacity={isImporting ? 0.6 : 1}>
          <PathField
            label="Depth"
            shown={inputs.length > 1 ? counted(inputs.length, 'file') : fileNameOf(inputs[0])}
            onClear={() => changeSource({ inputs: [] })}
          />
          <ChoiceFields source={source} preview={preview} error={error} />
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
        <PreviewPane preview={preview} error={error} isCurrent={isCurrent} />
      </Group>
      <DialogFooter job="import" disabled={!isCurrent || !preview || !name.trim()} onRun={run}>
        {preview ? `Import ${counted(preview.frames, 'frame')}` : 'Import'}
      </DialogFooter>
    </>
  )
}
