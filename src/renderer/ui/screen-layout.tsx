import type { ReactNode } from 'react'
import classes from './screen-layout.module.css'

type Slots = Partial<Record<'left' | 'right' | 'toolbar' | 'bottom' | 'children', ReactNode>>

/** The data large in the middle, between panels of `Section`s. */
export function ScreenLayout({ left, right, toolbar, bottom, children }: Slots) {
  return (
    <div className={classes.screen}>
      {left && <div className={classes.side}>{left}</div>}
      <div className={classes.middle}>
        {toolbar && <div className={classes.toolbar}>{toolbar}</div>}
        <div className={classes.stage}>{children}</div>
        {bottom && <div className={classes.bottom}>{bottom}</div>}
      </div>
      {right && <div className={classes.side}>{right}</div>}
    </div>
  )
}

interface SectionProps {
  title: string
  action?: ReactNode
  /** Takes the height that the panel's other sections leave. */
  fills?: boolean
  children?: ReactNode
}

export function Section({ title, action, fills, children }: SectionProps) {
  return (
    <section className={classes.section} aria-label={title} data-fills={fills}>
      <div className={classes.heading}>
        <h2>{title}</h2>
        {action}
      </div>
      {children}
    </section>
  )
}
