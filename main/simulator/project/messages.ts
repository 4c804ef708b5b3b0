import { defineMessage, formatInteger, type Message } from '../../../test-plans/common/language'

export const messages = {
  projectTooLarge: (files: number, megabytes: number, depth: number): Message =>
    defineMessage(
      `The project is too large: a rehearsal reads at most ${formatInteger(files)} files and ${megabytes} MB, ${depth} levels deep. Check for a directory that links to itself.`,
      `프로젝트가 너무 큽니다. 시뮬레이션은 파일 ${formatInteger(files)}개, ${megabytes} MB, 깊이 ${depth}단계까지 읽습니다. 자기 자신을 가리키는 디렉터리가 없는지 확인해 주세요.`,
    ),
  contentTooLarge: (instances: number, propertyValues: number, megabytes: number): Message =>
    defineMessage(
      `The project is too large: a rehearsal reads at most ${formatInteger(instances)} instances, ${formatInteger(propertyValues)} property values and ${formatInteger(megabytes)} MB of decompressed data.`,
      `프로젝트가 너무 큽니다. 시뮬레이션은 인스턴스 ${formatInteger(instances)}개, 속성 값 ${formatInteger(propertyValues)}개, 압축을 푼 데이터 ${formatInteger(megabytes)} MB까지 읽습니다.`,
    ),
  unsupportedProject: (location: string): Message =>
    defineMessage(
      `${location}: choose a directory of Luau, a Rojo project, a place (.rbxl, .rbxlx) or a model (.rbxm, .rbxmx).`,
      `${location}: Luau 디렉터리, Rojo 프로젝트, 플레이스(.rbxl, .rbxlx) 또는 모델(.rbxm, .rbxmx)을 선택해 주세요.`,
    ),
  ambiguousDirectory: (directory: string, candidates: string): Message =>
    defineMessage(
      `${directory} contains more than one project or place. Choose one of: ${candidates}`,
      `${directory}에 프로젝트나 플레이스가 여러 개 있습니다. 다음 중 하나를 선택해 주세요: ${candidates}`,
    ),
  invalidOverlay: (location: string, place: string): Message =>
    defineMessage(
      `Cannot overlay ${location} on ${place}. An overlay needs a Rojo project or a directory of Luau, and an .rbxl or .rbxlx place.`,
      `${place} 위에 ${location} 경로를 겹쳐 읽을 수 없습니다. Rojo 프로젝트나 Luau 디렉터리, 그리고 .rbxl 또는 .rbxlx 플레이스가 필요합니다.`,
    ),
  notRobloxFile: defineMessage('this is not a Roblox place or model', 'Roblox 플레이스나 모델 파일이 아닙니다'),
  gitLfsPointer: defineMessage(
    'this is a Git LFS pointer. Run "git lfs pull" to download the file',
    'Git LFS 포인터입니다. "git lfs pull"을 실행해 파일을 내려받아 주세요',
  ),
  corruptFile: (detail: string): Message =>
    defineMessage(
      `the file is corrupt (${detail}). Save it again in Studio`,
      `파일이 손상되었습니다(${detail}). Studio에서 다시 저장해 주세요`,
    ),
  unsupportedVersion: (version: number): Message =>
    defineMessage(
      `binary format version ${version} is not supported. In Studio, save the file as .rbxlx or .rbxmx`,
      `바이너리 형식 버전 ${version}은(는) 지원하지 않습니다. Studio에서 .rbxlx 또는 .rbxmx 형식으로 저장해 주세요`,
    ),
  invalidJson: (line: number, cause: string): Message =>
    defineMessage(`Invalid JSON on line ${line}: ${cause}`, `${line}번째 줄의 JSON이 올바르지 않습니다: ${cause}`),
  invalidField: (field: string, cause: string): Message =>
    defineMessage(`"${field}" is invalid: ${cause}`, `"${field}" 값이 올바르지 않습니다: ${cause}`),
  missingPath: (path: string): Message =>
    defineMessage(
      `"${path}" does not exist, and is treated as an empty directory.`,
      `"${path}" 경로가 없어 빈 디렉터리로 처리합니다.`,
    ),
  missingModel: (path: string): Message =>
    defineMessage(
      `"${path}" is a Git LFS pointer, and is treated as an empty Folder. Run "git lfs pull" to download the model.`,
      `"${path}" 파일은 Git LFS 포인터여서 빈 Folder로 처리합니다. "git lfs pull"을 실행해 모델을 내려받아 주세요.`,
    ),
  missingCode: (path: string, advice: Message): Message =>
    defineMessage(`The code in "${path}" is missing. ${advice.en}`, `"${path}"의 코드가 없습니다. ${advice.ko}`),
  runCommand: (command: string): Message => defineMessage(`Run "${command}".`, `"${command}" 명령을 실행해 주세요.`),
  restorePath: defineMessage(
    'Restore or generate it, or correct its $path in the Rojo project.',
    '코드를 복원하거나 생성해 주세요. 경로가 잘못되었다면 Rojo 프로젝트의 $path를 고쳐 주세요.',
  ),
  discovered: (file: string): Message =>
    defineMessage(`Reading ${file}, found in the directory.`, `디렉터리에서 찾은 ${file} 파일을 읽습니다.`),
  overlay: (place: string, scriptCount: number): Message =>
    defineMessage(
      `The project is overlaid on the place ${place}, which supplies the instances that the project does not define (scripts: ${formatInteger(scriptCount)}).`,
      `프로젝트를 ${place} 플레이스 위에 겹쳐 읽습니다. 프로젝트에 없는 인스턴스는 플레이스에서 가져옵니다(스크립트 ${formatInteger(scriptCount)}개).`,
    ),
  ignoredPlaces: (places: string): Message =>
    defineMessage(
      `Not read: ${places}. To overlay the code on a place, pass --place FILE.`,
      `읽지 않은 플레이스: ${places}. 코드를 플레이스 위에 겹쳐 읽으려면 --place FILE 옵션을 사용해 주세요.`,
    ),
  unreadablePlace: (cause: Message): Message =>
    defineMessage(
      `The project is read without its place. ${cause.en}`,
      `플레이스 없이 프로젝트만 읽습니다. ${cause.ko}`,
    ),
}
