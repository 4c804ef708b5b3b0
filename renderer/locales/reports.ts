import { defineMessage } from '../../test-plans/common/language'

export const reports = {
  report: defineMessage('Report', '보고서'),
  preview: defineMessage('Report preview', '보고서 미리 보기'),
  baseline: defineMessage('Baseline', '비교 기준'),
  noBaseline: defineMessage('None', '없음'),
  language: defineMessage('Report language', '보고서 언어'),
  paper: defineMessage('Paper', '용지'),
  withDesign: defineMessage('Include the design sheet', '설계 시트 포함'),
  exportPdf: defineMessage('Export PDF', 'PDF 내보내기'),
  exportHtml: defineMessage('Export HTML', 'HTML 내보내기'),
  releasePdf: defineMessage('Release report (PDF)', '릴리스 보고서(PDF)'),
  releaseHtml: defineMessage('Release report (HTML)', '릴리스 보고서(HTML)'),
  exportCsv: defineMessage('Export CSV', 'CSV 내보내기'),
  preparing: defineMessage('Preparing the preview…', '미리 보기를 준비하는 중…'),
  backToRun: defineMessage('Back to the run', '실행 기록으로 돌아가기'),

  earlierRun: defineMessage('Earlier run', '이전 실행 기록'),
  laterRun: defineMessage('Later run', '이후 실행 기록'),
  swap: defineMessage('Swap the runs', '순서 바꾸기'),
  changes: defineMessage('Changes', '변경 사항'),
  show: defineMessage('Show', '표시'),
  allCases: defineMessage('All cases', '전체 케이스'),
  twoRunsRequired: defineMessage('Comparing takes two runs', '비교하려면 실행 기록이 두 개 필요합니다'),
  twoRunsRequiredHint: defineMessage(
    'Run the plan again on your next release to see what regressed and what was fixed.',
    '다음 릴리스에서 계획을 다시 실행하면 새로 실패한 케이스와 해결된 케이스를 볼 수 있습니다.',
  ),
}
