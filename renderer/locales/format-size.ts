import { language } from './translate'

export function formatSize(bytes: number): string {
  const [unit, bytesPerUnit] = bytes < 1e6 ? ['kilobyte', 1e3] : ['megabyte', 1e6]
  return (bytes / bytesPerUnit).toLocaleString(language.value, { style: 'unit', unit, maximumFractionDigits: 1 })
}
