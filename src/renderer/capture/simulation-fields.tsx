import { Group, NativeSelect, Switch } from '@mantine/core'
import { SENSOR_NAMES, type Simulation, simulationSchema } from '../../shared/api/capture'
import { range } from '../../shared/numbers'
import { capture, useCapture } from './store'

const { like, doing } = simulationSchema.shape
const SENSORS = like.unwrap().options.map((value) => ({ value, label: SENSOR_NAMES[value] }))

export function SimulationFields({ simulation }: { simulation: Simulation }) {
  function change(changes: object) {
    const source = { ...simulation, ...changes }
    // Shown at once, so that a second change builds on this one, and Record is not offered just before the restart.
    useCapture.setState({ source, state: 'starting' })
    return capture.open(source)
  }
  return (
    <>
      <Group grow gap="xs">
        <NativeSelect
          label="Like"
          data={SENSORS}
          value={simulation.like}
          onChange={({ target }) => change({ like: target.value })}
        />
        <NativeSelect
          label="People"
          data={range(4).map(String)}
          value={simulation.people}
          onChange={({ target }) => change({ people: Number(target.value) })}
        />
      </Group>
      <NativeSelect
        label="Doing"
        data={doing.unwrap().options}
        value={simulation.doing}
        onChange={({ target }) => change({ doing: target.value })}
      />
      <Switch
        label="Gives a skeleton"
        checked={simulation.skeleton}
        onChange={({ target }) => change({ skeleton: target.checked })}
      />
    </>
  )
}
