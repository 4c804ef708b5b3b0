import { createCase, createPlan } from '../../test-plans/model/plan'

/** Large enough to be stored as a skeleton and three parts of text. */
export const createLargePlan = () =>
  createPlan({
    title: 'Every feature',
    cases: Array.from({ length: 450 }, (_, index) =>
      createCase({
        id: `case-${index}`,
        title: `보상 ${index}`,
        section: `Feature ${Math.floor(index / 50)}`,
        preconditions: `Wallet ${index} is empty.`,
        criteria: ['durability'],
        steps: [{ action: `Send job-${index}-once.`, expected: `It pays ${index} coins.`, wait: '' }],
      }),
    ),
  })
