// The browser shell's stand-in for the native file dialogs. It shows the workstation's disk.
import { Badge, Box, Button, Group, Modal, Stack, Text, TextInput, UnstyledButton } from '@mantine/core'
import { useVirtualizer } from '@tanstack/react-virtual'
import { ArrowUp, File, Folder, Upload } from 'lucide-react'
import { type MouseEvent, useRef, useState } from 'react'
import type { FolderListing } from '../../shared/api/shell'
import { shell } from '../app/shell'
import { useQuery } from '../app/use-query'
import { upload } from './dropped-paths'
import { Problem } from './notices'
import { type Picking, usePicking } from './pick-path'
import classes from './row.module.css'
import { ToolButton } from './tool-button'

type Entry = FolderListing['entries'][number]
type Props = { request: Picking; answer(paths: string[]): void }

const [ROW_HEIGHT, LIST_HEIGHT] = [30, 300]
const CONFIRM = { folder: 'Choose this folder', file: 'Open', files: 'Open', save: 'Save' }

let lastFolder: string | undefined

export function PathPicker() {
  const { request, answer } = usePicking()
  if (!request || !answer) return null
  return (
    <Modal opened onClose={() => answer([])} title={request.title} size="lg" zIndex={250}>
      <Browser request={request} answer={answer} />
    </Modal>
  )
}

function Browser({ request, answer }: Props) {
  const { kind, extensions } = request
  const [folder, setFolder] = useState(lastFolder)
  const [typed, setTyped] = useState<string>()
  const [chosen, setChosen] = useState<string[]>([])
  const [name, setName] = useState(request.name ?? '')
  const { data: listing, error } = useQuery(() => shell.listFolder(folder), [folder])

  const fits = (entry: Entry) => extensions?.some((end) => entry.name.toLowerCase().endsWith(`.${end}`)) ?? true
  const entries = listing?.entries.filter((entry) => entry.kind !== 'file' || fits(entry)) ?? []
  const files = entries.filter((entry) => entry.kind === 'file').map(({ path }) => path)
  const isTaken = kind === 'save' && listing?.entries.some((entry) => entry.name.toLowerCase() === name.toLowerCase())
  const nameFault = isTaken ? 'This name is taken' : /[/\\]/.test(name) && 'A name cannot hold a slash'

  function enter(path: string | undefined) {
    setFolder(path)
    setTyped(undefined)
    setChosen([])
  }

  function click({ kind: entryKind, path }: Entry, event: MouseEvent) {
    if (entryKind !== 'file') enter(path)
    else if (event.detail === 2) finish([path])
    else if (kind === 'file') setChosen([path])
    else if (event.shiftKey && chosen.length) {
      const ends = [files.indexOf(chosen[0]), files.indexOf(path)]
      setChosen(files.slice(Math.min(...ends), Math.max(...ends) + 1))
    } else setChosen(chosen.includes(path) ? chosen.filter((other) => other !== path) : [...chosen, path])
  }

  function finish(paths: string[]) {
    lastFolder = kind === 'folder' ? listing?.parent : listing?.path
    answer(paths)
  }

  function picked(): string[] {
    if (kind === 'folder') return [typed ?? folder ?? listing?.path ?? ''].filter(Boolean)
    if (kind !== 'save') return chosen
    return listing && name.trim() && !nameFault ? [(typed ?? listing.path) + listing.separator + name.trim()] : []
  }

  return (
    <Stack gap="sm">
      <Group gap={6}>
        <ToolButton icon={ArrowUp} label="Parent folder" onClick={() => enter(listing?.parent)} />
        <TextInput
          flex={1}
          aria-label="Folder"
          data-autofocus={kind !== 'save' || undefined}
          value={typed ?? listing?.path ?? folder ?? ''}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={(event) => event.key === 'Enter' && typed && enter(typed)}
        />
      </Group>
      {error && <Problem>{error}</Problem>}
      {listing ? (
        <Entries key={listing.path} {...{ entries, chosen, click }} takesFiles={kind.startsWith('file')} />
      ) : (
        <Box h={LIST_HEIGHT} />
      )}
      {kind === 'save' && (
        <TextInput
          data-autofocus
          label="Name"
          value={name}
          error={nameFault}
          onChange={(event) => setName(event.target.value)}
          onKeyDown={(event) => event.key === 'Enter' && picked().length && finish(picked())}
        />
      )}
      <Group gap="xs" justify="flex-end">
        {(request.upload ?? kind.startsWith('file')) && <UploadButton request={request} answer={answer} />}
        <Button variant="default" onClick={() => answer([])}>
          Cancel
        </Button>
        <Button disabled={!picked().length} onClick={() => finish(picked())}>
          {request.action ?? CONFIRM[kind]}
        </Button>
      </Group>
    </Stack>
  )
}

function Entries(props: {
  entries: Entry[]
  chosen: string[]
  takesFiles: boolean
  click(entry: Entry, event: MouseEvent): void
}) {
  const { entries, chosen, takesFiles, click } = props
  const scroller = useRef<HTMLDivElement>(null)
  const rows = useVirtualizer({
    count: entries.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
  })
  return (
    <Box ref={scroller} h={LIST_HEIGHT} p={4} bg="dark.8" bdrs={6} style={{ overflowY: 'auto' }}>
      {!entries.length && (
        <Text size="xs" c="dimmed" ta="center" mt={130}>
          {takesFiles ? 'Nothing here can be opened.' : 'This folder is empty.'}
        </Text>
      )}
      <Box pos="relative" h={rows.getTotalSize()}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const entry = entries[index]
          const isInert = entry.kind === 'file' && !takesFiles
          return (
            <UnstyledButton
              key={entry.path}
              className={classes.row}
              pos="absolute"
              top={start}
              c={isInert ? 'dark.3' : undefined}
              disabled={isInert}
              data-chosen={chosen.includes(entry.path)}
              onClick={(event) => click(entry, event)}
            >
              {entry.kind === 'file' ? <File size={15} /> : <Folder size={15} />}
              <Text span inherit truncate flex={1}>
                {entry.name}
              </Text>
              {(entry.kind === 'project' || entry.kind === 'session') && (
                <Badge size="xs" variant="light">
                  {entry.kind}
                </Badge>
              )}
            </UnstyledButton>
          )
        })}
      </Box>
    </Box>
  )
}

function UploadButton({ request: { kind, extensions }, answer }: Props) {
  const input = useRef<HTMLInputElement>(null)
  const send = (files: File[]) =>
    upload(files.map((file) => ({ file, names: (file.webkitRelativePath || file.name).split('/') }))).then(answer)
  return (
    <>
      <Button
        variant="subtle"
        color="gray"
        mr="auto"
        leftSection={<Upload size={14} />}
        onClick={() => input.current?.click()}
      >
        Upload from this computer…
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        multiple={kind === 'files'}
        accept={extensions?.map((end) => `.${end}`).join()}
        {...(kind === 'folder' && { webkitdirectory: '' })}
        onChange={(event) => send([...(event.target.files ?? [])])}
      />
    </>
  )
}
