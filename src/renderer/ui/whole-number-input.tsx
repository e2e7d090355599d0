import { NumberInput, type NumberInputProps } from '@mantine/core'
import { useState } from 'react'
import { clamp } from '../../shared/numbers'

type Props = Omit<NumberInputProps, 'onChange'> & {
  value: number
  min: number
  max: number
  onChange(value: number): void
}

/** It may be emptied while typing, yet only ever gives a number within its range. */
export function WholeNumberInput({ value, onChange, ...input }: Props) {
  const [typed, setTyped] = useState<number | string>()
  function type(text: number | string) {
    setTyped(text)
    onChange(clamp(Number(text), input.min, input.max))
  }
  return (
    <NumberInput
      {...input}
      allowDecimal={false}
      allowNegative={false}
      value={typed ?? value}
      onChange={type}
      onBlur={() => setTyped(undefined)}
    />
  )
}
