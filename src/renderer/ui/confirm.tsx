import { Button, Group, Modal, Text } from '@mantine/core'
import { create } from 'zustand'

interface Question {
  title: string
  text: string
  /** The words of the button that agrees. */
  action: string
}

const useQuestion = create<{ question?: Question; answer?(agreed: boolean): void }>(() => ({}))

/** For what is hard to take back. */
export const confirm = (question: Question): Promise<boolean> =>
  new Promise<boolean>((answer) => useQuestion.setState({ question, answer })).finally(() =>
    useQuestion.setState({}, true),
  )

export function ConfirmDialog() {
  const { question, answer } = useQuestion()
  if (!question || !answer) return null
  return (
    <Modal opened onClose={() => answer(false)} title={question.title} size="sm">
      <Text size="sm">{question.text}</Text>
      <Group justify="flex-end" gap="xs" mt="md">
        <Button variant="default" data-autofocus onClick={() => answer(false)}>
          Cancel
        </Button>
        <Button color="red.9" onClick={() => answer(true)}>
          {question.action}
        </Button>
      </Group>
    </Modal>
  )
}
