// What a user can say of a recording that its files do not: camera, units, mirroring and which way is up.
import { NativeSelect, NumberInput, SimpleGrid } from '@mantine/core'
import { useState } from 'react'
import type { ImportSource } from '../../shared/api/exchange'
import { CAMERA_PRESETS } from '../../shared/depth/camera'
import {
  ASK_FOR_CAMERA,
  ASK_FOR_UNITS,
  CAMERA_NAMES,
  CAMERA_PRESET_IDS,
  type CameraPreset,
  givenCamera,
} from '../../shared/exchange/conversion'
import type { ImportPreview } from '../../shared/exchange/reports'
import { pickPaths } from '../ui/pick-path'
import { changeSource, exchange } from './store'

const AUTOMATIC = { value: '', label: 'Automatic' }

const CAMERAS = [
  AUTOMATIC,
  ...CAMERA_PRESET_IDS.map((value) => ({ value, label: CAMERA_NAMES[value] })),
  { value: 'typed', label: 'Focal length and centre' },
  { value: 'file', label: 'From a JSON file…' },
]

const UNITS = [
  AUTOMATIC,
  { value: '1', label: 'Metres' },
  { value: '100', label: 'Centimetres' },
  { value: '1000', label: 'Millimetres' },
  { value: '4000', label: '¼ mm (RealSense L515)' },
  { value: '5000', label: '⅕ mm (TUM RGB-D)' },
  { value: 'typed', label: 'Other' },
]

/** The usual red is too dark to read on a field. */
const markedIf = (error?: boolean) => ({ error, style: { '--mantine-color-error': 'var(--mantine-color-red-4)' } })

interface Props {
  source: ImportSource
  preview?: ImportPreview
  /** Why there is no preview. The field that it asks for is marked. */
  error?: string
}

export function ChoiceFields({ source, preview, error }: Props) {
  return (
    <>
      <CameraFields source={source} preview={preview} error={error} />
      <UnitFields source={source} error={error} />
      <SimpleGrid cols={preview?.isProjected ? 2 : 1} spacing="xs">
        <EitherField label="Mirroring" field="mirrored" yes="Mirrored" no="Not mirrored" source={source} />
        {preview?.isProjected && (
          <EitherField label="The y axis" field="yUp" yes="Points up" no="Points down" source={source} />
        )}
      </SimpleGrid>
    </>
  )
}

function CameraFields({ source, preview, error }: Props) {
  const typed = givenCamera(source)
  async function choose(choice: string) {
    if (choice === 'file') {
      const [path] = await pickPaths({ kind: 'file', title: 'A camera file', extensions: ['json'] })
      if (path) changeSource({ camera: await exchange.readCamera(path) })
    } else if (choice === 'typed') {
      const { fx, fy, cx, cy, mirrored } = preview?.scene.frame.camera ?? CAMERA_PRESETS.kinect1
      // A new lens must not swap left and right.
      changeSource({ camera: { fx, fy, cx, cy, mirrored: mirrored || undefined } })
    } else changeSource({ camera: (choice as CameraPreset) || undefined })
  }
  const value = typeof source.camera === 'object' ? 'typed' : (source.camera ?? '')
  return (
    <>
      <NativeSelect
        data-autofocus
        label="Camera"
        data={CAMERAS}
        {...markedIf(error?.includes(ASK_FOR_CAMERA))}
        value={value}
        onChange={({ target }) => choose(target.value)}
      />
      {typed && (
        <SimpleGrid cols={4} spacing={6}>
          {(['fx', 'fy', 'cx', 'cy'] as const).map((field) => (
            <PositiveInput
              key={field}
              label={field}
              value={typed[field]}
              onChange={(pixels) => changeSource({ camera: { ...typed, [field]: pixels } })}
            />
          ))}
        </SimpleGrid>
      )}
    </>
  )
}

function UnitFields({ source: { unitsPerMetre }, error }: Props) {
  const [isTyped, setTyped] = useState(false)
  function choose(choice: string) {
    setTyped(choice === 'typed')
    changeSource({ unitsPerMetre: choice === 'typed' ? unitsPerMetre : Number(choice) || undefined })
  }
  const value = isTyped ? 'typed' : (unitsPerMetre ?? '')
  return (
    <SimpleGrid cols={isTyped ? 2 : 1} spacing="xs">
      <NativeSelect
        label="Units"
        data={UNITS}
        {...markedIf(error?.includes(ASK_FOR_UNITS))}
        value={value}
        onChange={({ target }) => choose(target.value)}
      />
      {isTyped && (
        <PositiveInput
          label="Units per metre"
          value={unitsPerMetre}
          onChange={(units) => changeSource({ unitsPerMetre: units })}
        />
      )}
    </SimpleGrid>
  )
}

/** Reports only numbers above 0, so that one half typed changes nothing. */
function PositiveInput({ label, value, onChange }: { label: string; value?: number; onChange(value: number): void }) {
  const [typing, setTyping] = useState<string | number>()
  function change(typed: string | number) {
    setTyping(typed)
    if (Number(typed) > 0) onChange(Number(typed))
  }
  return (
    <NumberInput
      label={label}
      hideControls
      allowNegative={false}
      value={typing ?? value}
      onChange={change}
      onBlur={() => setTyping(undefined)}
    />
  )
}

interface EitherProps {
  label: string
  field: 'mirrored' | 'yUp'
  yes: string
  no: string
  source: ImportSource
}

function EitherField({ label, field, yes, no, source }: EitherProps) {
  return (
    <NativeSelect
      label={label}
      data={[AUTOMATIC, { value: 'true', label: yes }, { value: 'false', label: no }]}
      value={String(source[field] ?? '')}
      onChange={({ target }) => changeSource({ [field]: target.value ? target.value === 'true' : undefined })}
    />
  )
}
