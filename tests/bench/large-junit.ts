const subjects = ['queue redelivery', 'profile save', '보상 중복 지급', 'leaderboard expiry', '요청 제한 backoff']
const frames = [1, 2, 3, 4, 5, 6].map(
  (depth) => `ServerScriptService.Rewards.Consumer:${depth * 13} function level${depth}`,
)

function formatOutcome(number: number) {
  const percentile = (number * 37) % 100
  if (percentile < 8)
    return `<failure type="AssertionError" message="job ${number} was paid twice (중복 지급)">${frames.join('\n')}</failure>`
  if (percentile < 10) return `<error type="Error" message="job ${number} was throttled">${frames.join('\n')}</error>`
  return percentile < 15 ? '<skipped/>' : ''
}

/** Suites of 100 cases: 85 pass, 8 fail, 2 end in an error and 5 are skipped. */
export function generateJunit(suiteCount = 100) {
  const suites = Array.from({ length: suiteCount }, (_, suite) => {
    const cases = Array.from({ length: 100 }, (_, index) => {
      const number = suite * 100 + index
      const name = `${subjects[number % subjects.length]} #${number}.`
      return `<testcase classname="Stores.Group${suite}" name="${name}" time="0.0${index}">${formatOutcome(number)}</testcase>`
    })
    return `<testsuite name="Stores.Group${suite}" tests="100" failures="8" errors="2" skipped="5">\n${cases.join('\n')}\n</testsuite>`
  })
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="Stores">\n${suites.join('\n')}\n</testsuites>\n`
}
