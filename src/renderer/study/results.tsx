import { Table, Text } from '@mantine/core'
import { memo } from 'react'
import { drawFigure, figuresOf } from '../../shared/study/figures'
import { bestOf, entryName, type Study } from '../../shared/study/study'
import { notesOf, summaryInWords } from '../../shared/study/tables'
import { percent } from '../ui/words'
import classes from './study.module.css'

/** Memoised, since its parent shows progress and the plots take a while to draw. */
export const Results = memo(({ study, keptAt }: { study: Study; keptAt?: string }) => {
  const [titles, ...rows] = summaryInWords(study)
  const best = bestOf(study.trials)
  return (
    <section className={classes.results} aria-label="Results">
      <div className={`${classes.card} ${classes.wide}`}>
        <Text size="lg" fw={600}>
          {study.trials.length < study.planned ? 'Best so far' : 'Best'}: {entryName(best)}, {percent(best.accuracy)}{' '}
          right
        </Text>
        <Text size="sm" mb={4} c={study.optimistic ? 'yellow.4' : undefined}>
          {study.protocol}
        </Text>
        <Text size="xs" c="dimmed">
          {notesOf(study).join(' ')}
          {keptAt && ` The report is in the project, as “${keptAt}”.`}
        </Text>
      </div>
      {figuresOf(study).map((figure) => (
        <figure key={figure.name} className={classes.card}>
          <h2>{figure.title}</h2>
          <div ref={(holder) => holder?.replaceChildren(drawFigure(figure, document))} />
          <figcaption>{figure.caption}</figcaption>
        </figure>
      ))}
      <div className={`${classes.card} ${classes.wide}`}>
        <h2>All results</h2>
        <Table aria-label="All results" highlightOnHover verticalSpacing={4} fz="xs" tabularNums>
          <Table.Thead>
            <Table.Tr>
              {titles.map((title) => (
                <Table.Th key={title}>{title}</Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {study.trials.map((trial, row) => (
              <Table.Tr key={entryName(trial)} fw={trial === best ? 700 : undefined}>
                {titles.map((title, column) => (
                  <Table.Td key={title}>{rows[row][column]}</Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </div>
    </section>
  )
})
