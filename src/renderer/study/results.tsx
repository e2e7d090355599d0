import { Table, Text } from '@mantine/core'
import { memo } from 'react'
import { drawFigure, figuresOf } from '../../shared/study/figures'
import { entryName, type Study } from '../../shared/study/study'
import { notesOf, summaryInWords } from '../../shared/study/tables'
import classes from './study.module.css'

/** Memoised, since its parent shows progress and the plots take a while to draw. */
export const Results = memo(({ study }: { study: Study }) => {
  const [titles, ...rows] = summaryInWords(study)
  const best = Math.max(...study.trials.map(({ accuracy }) => accuracy))
  return (
    <section className={classes.results} aria-label="Results">
      <div className={classes.wide}>
        <Text size="sm" c={study.optimistic ? 'yellow.4' : undefined}>
          {study.protocol}
        </Text>
        <Text size="xs" c="dimmed" lineClamp={4}>
          {notesOf(study).join(' ')}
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
              <Table.Tr key={entryName(trial)} fw={trial.accuracy === best ? 700 : undefined}>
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
