import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { expectPrinted, runLuau } from './evaluate.testing'

const declarations = readFileSync('node_modules/@rbxts/types/include/roblox.d.ts', 'utf8')

function listMembers(interfaceName: string): string[] {
  const body = new RegExp(`^interface ${interfaceName}\\b[^\\n]*\\n(.*?)^\\}`, 'ms').exec(declarations)?.[1] ?? ''
  return [...body.matchAll(/^\t(?:readonly )?(?!readonly )([A-Za-z]\w*)/gm)].map((match) => match[1]!)
}

test('every data type has the constructors and members that @rbxts/types declares', async () => {
  const samples: Record<string, string> = {
    ColorSequence: 'new(Color3.new())',
    ColorSequenceKeypoint: 'new(0, Color3.new())',
    Content: 'none',
    DateTime: 'now()',
    FloatCurveKey: 'new(0, 1)',
    Font: 'fromName("Arimo")',
    NumberRange: 'new(1)',
    NumberSequence: 'new(1)',
    NumberSequenceKeypoint: 'new(0, 1)',
    PhysicalProperties: 'new(1, 1, 1)',
    RotationCurveKey: 'new(0, CFrame.identity)',
    User: 'fromId(1)',
    ValueCurveKey: 'new(0, 1)',
  }
  const typeNames = [...declarations.matchAll(/^declare const (\w+): \1Constructor/gm)]
    .map((match) => match[1]!)
    .filter((name) => name !== 'Instance')
  const checks = typeNames.map(
    (name) => `do
      local value = ${name}.${samples[name] ?? 'new()'}
      print(typeof(value))
      for key in string.gmatch("${listMembers(`${name}Constructor`).join(' ')}", "%S+") do
        if ${name}[key] == nil then print("no constructor", key) end
      end
      for key in string.gmatch("${listMembers(name).join(' ')}", "%S+") do
        if not pcall(function() return value[key] end) then print("no member", key) end
      end
    end`,
  )
  expect(typeNames.length).toBeGreaterThan(30)
  expect(listMembers('CFrame')).toContain('LookVector')
  expect(await runLuau(checks.join('\n'))).toEqual(typeNames)
})

test('values compare by value, are immutable, and reject unknown members', () =>
  expectPrinted({
    '({ [Vector3.new(1, 2, 3)] = "found" })[Vector3.new(1, 2, 3)]': 'found',
    'type(Vector3.one), type(CFrame.identity), getmetatable(Vector3.one)': 'vector userdata The metatable is locked',
    'CFrame.new(1, 2, 3) == CFrame.new(Vector3.new(1, 2, 3)), UDim2.fromScale(1, 0) == UDim2.new()': 'true false',
    'NumberSequence.new(1) == NumberSequence.new(1, 1), Vector2.one == Vector2int16.new(1, 1)': 'true false',
    'Random.new(1) == Random.new(1), Content.fromAssetId(0) == Content.none': 'false true',
    'getError(function() return Vector3.one.Length end)': 'Length is not a valid member of Vector3',
    'getError(function() return CFrame.identity.Size end)': 'Size is not a valid member of CFrame',
    'getError(function() local value = Vector3.new() value.X = 1 end)': 'X cannot be assigned to',
    'getError(function() CFrame.new().X = 1 end)': 'X cannot be assigned to',
    '(pcall(function() Color3.new().R = 1 end))': 'false',
    'getError(CFrame.new, 1, 2, 3, 4)': 'Invalid number of arguments: 4',
    'getError(function() return CFrame.identity * 2 end)': 'invalid argument #2 (Vector3 expected, got number)',
    'getError(NumberRange.new, 2, 1)': 'NumberRange: invalid range',
    'getError(NumberSequence.new, { NumberSequenceKeypoint.new(0, 0) })':
      'NumberSequence: requires at least 2 keypoints',
  }))

test('constructors, methods and operators compute the documented values', () =>
  expectPrinted({
    'Vector3.new(3, 4).Magnitude, Vector3.xAxis:Cross(Vector3.yAxis), Vector3.one:Max(Vector3.yAxis * 2)':
      '5 0, 0, 1 1, 2, 1',
    'Vector3.FromNormalId(Enum.NormalId.Front), Vector3.zero:Lerp(Vector3.one, 0.5)': '0, 0, -1 0.5, 0.5, 0.5',
    '2 * Vector2.new(3, 4) - Vector2.one, Vector2.xAxis:Cross(Vector2.yAxis), Vector2.new(0, 2).Unit': '5, 7 1 0, 1',
    'Vector3int16.new(32767, 1.9, -1.9) + Vector3int16.new(1), Vector2int16.new(7, 8) / 2': '-32768, 1, -1 3, 4',
    'CFrame.new(1, 2, 3) + Vector3.one': '2, 3, 4, 1, 0, 0, 0, 1, 0, 0, 0, 1',
    'CFrame.Angles(0, math.pi / 2, 0).LookVector:FuzzyEq(-Vector3.xAxis)': 'true',
    'CFrame.lookAt(Vector3.zero, Vector3.yAxis).UpVector': '0, 0, 1',
    'Color3.fromRGB(255, 128, 0), Color3.fromHex("#0f8"):ToHex(), Color3.fromHSV(2 / 3, 1, 1):ToHex()':
      '1, 0.501961, 0 00ff88 0000ff',
    'BrickColor.Red(), BrickColor.new("Bright red").Color:ToHex(), BrickColor.new(Color3.new(1)).Number':
      'Bright red c4281c 1004',
    'BrickColor.new("unknown"), BrickColor.palette(127), BrickColor.new(1)': 'Medium stone grey Really black White',
    'UDim2.new(0.5, 10, 0, 1.9) - UDim2.fromOffset(4, 0), Rect.new(1, 2, 4, 8).Height': '{0.5, 6}, {0, 1} 6',
    'Region3.new(Vector3.one, Vector3.one * 5):ExpandToGrid(4).Size': '8, 8, 8',
    'Ray.new(Vector3.zero, Vector3.xAxis):Distance(Vector3.new(5, 2, 0))': '2',
    'TweenInfo.new().Time, TweenInfo.new().EasingStyle, TweenInfo.new(1, nil, nil, -1).RepeatCount':
      '1 Enum.EasingStyle.Quad -1',
    'Faces.new(Enum.NormalId.Top, Enum.NormalId.Right), Axes.new(Enum.NormalId.Top).Bottom': 'Right, Top true',
    'Font.fromEnum(Enum.Font.GothamBold).Family, Font.fromEnum(Enum.Font.GothamBold).Bold':
      'rbxasset://fonts/families/GothamSSm.json true',
    'User.fromString(User.fromId(7):ToString()).Id': '7',
  }))

test('mutable types validate and copy what is assigned', async () => {
  const output = await runLuau(`local params, filter = RaycastParams.new(), { workspace }
    params.FilterDescendantsInstances = filter
    params:AddToFilter(game)
    table.clear(params.FilterDescendantsInstances)
    print(#filter, #params.FilterDescendantsInstances, params.FilterType, (pcall(function() params.FilterType = true end)))
    local font = Font.fromName("Arimo")
    font.Bold = true
    print(font.Weight)
    local counters = SharedTable.new({ count = 1, nested = { 5 } })
    local frozen = SharedTable.cloneAndFreeze(counters, true)
    print(SharedTable.increment(counters, "count", 2), counters.count, frozen.count, SharedTable.size(counters))
    print(typeof(counters.nested), (pcall(function() frozen.nested[1] = 6 end)), (pcall(function() counters[0.5] = 1 end)))`)
  expect(output).toEqual([
    '1 2 Enum.RaycastFilterType.Exclude false',
    'Enum.FontWeight.Bold',
    '1 3 1 2',
    'SharedTable false false',
  ])
})

test('CFrame and Color3 conversions are inverses of each other for random values', async () => {
  const output = await runLuau(`local random, checkCount = Random.new(7), 0
    local function check(name, actual, expected)
      checkCount += 1
      if not actual:FuzzyEq(expected, 1e-3) then print(name, actual, "expected", expected) end
    end
    local function drawAngle()
      return if random:NextNumber() < 0.3 then random:NextInteger(-2, 2) * math.pi / 2 else random:NextNumber(-4, 4)
    end
    for _ = 1, 200 do
      local x, y, z, point, axis = drawAngle(), drawAngle(), drawAngle(), random:NextUnitVector() * 9, random:NextUnitVector()
      local rotation = CFrame.Angles(x, y, z)
      local frame, other = rotation + point, CFrame.fromAxisAngle(axis, y) - point
      local aboutX, aboutY = CFrame.fromAxisAngle(Vector3.xAxis, x), CFrame.fromAxisAngle(Vector3.yAxis, y)
      local aboutZ = CFrame.new(0, 0, 0, 0, 0, math.sin(z / 2), math.cos(z / 2))
      check("XYZ", rotation, aboutX * aboutY * aboutZ)
      check("YXZ", CFrame.fromOrientation(x, y, z), aboutY * aboutX * aboutZ)
      check("inverse", frame * frame:Inverse(), CFrame.identity)
      check("object space", frame * frame:ToObjectSpace(other), other)
      check("point", frame:PointToObjectSpace(frame * axis), axis)
      check("components", CFrame.new(frame:GetComponents()), frame)
      check("axis and angle", CFrame.fromAxisAngle(frame:ToAxisAngle()), rotation)
      check("lookAt", CFrame.lookAt(point, point + axis).LookVector, axis)
      check("between", CFrame.fromRotationBetweenVectors(axis, point) * axis, point.Unit)
      local halfStep = frame:ToObjectSpace(frame:Lerp(other, 0.5)).Rotation
      check("lerp", rotation * halfStep * halfStep, other.Rotation)
      for _, order in Enum.RotationOrder:GetEnumItems() do
        local angleX, angleY, angleZ = frame:ToEulerAngles(order)
        check(order, CFrame.fromEulerAngles(angleX, angleY, angleZ, order), rotation)
      end
      local color = Color3.fromHSV(Color3.new(axis:Abs().X, axis:Abs().Y, axis:Abs().Z):ToHSV())
      check("HSV", Vector3.new(color.R, color.G, color.B), axis:Abs())
    end
    print(checkCount)`)
  expect(output).toEqual(['3400'])
})

test("DateTime's calendar agrees with JavaScript's from 1400 to 9999", async () => {
  const timestamps = Array.from({ length: 300 }, (_, index) => -17_987_443_200_000 + index * 907_654_321_987)
  timestamps.push(Date.UTC(2024, 1, 29), Date.UTC(2100, 2, 1) - 1, -1, 0)
  const output = await runLuau(`for _, millis in { ${timestamps.join()} } do
      local value = DateTime.fromUnixTimestampMillis(millis)
      local isoDate = value:FormatUniversalTime("YYYY-MM-DD[T]HH:mm:ss.SSS[Z]", "en-us")
      print(isoDate, value:FormatLocalTime("d", "en-us"), DateTime.fromIsoDate(isoDate))
    end`)
  expect(output).toEqual(
    timestamps.map((millis) => `${new Date(millis).toISOString()} ${new Date(millis).getUTCDay()} ${millis}`),
  )
})

test('DateTime and os format, parse and follow the virtual clock', () =>
  expectPrinted({
    'DateTime.fromUniversalTime(1986, 9, 4, 20, 30):FormatUniversalTime("LLLL", "en-us")':
      'Thursday, September 4, 1986 8:30 PM',
    'DateTime.fromIsoDate("2020-01-02T10:30:45+09:00"):ToIsoDate()': '2020-01-02T01:30:45Z',
    'DateTime.fromIsoDate("2021-02-29T00:00:00Z"), DateTime.fromIsoDate("today")': 'nil nil',
    '(pcall(DateTime.fromUniversalTime, 2021, 2, 29)), (pcall(DateTime.fromUnixTimestamp, 1e12))': 'false false',
    'DateTime.now().UnixTimestamp == os.time(), os.date("!%Y-%m-%d", 86400)': 'true 1970-01-02',
    'os.time({ year = 1970, month = 1, day = 2, hour = 0 })': '86400',
  }))

test('Random and math.random depend only on their seeds', async () => {
  const source = `local random = Random.new(5)
    random:NextNumber()
    local clone = random:Clone()
    print(random:NextInteger(1, 1e6) == clone:NextInteger(1, 1e6), random:NextNumber())
    print(Random.new():NextNumber(), math.random(1e6))
    local seen = {}
    for _ = 1, 100 do seen[random:NextInteger(1, 3)] = true end
    print(#seen, seen[0], getError(math.random, 0))`
  const [first, repeated, other] = [await runLuau(source, 1), await runLuau(source, 1), await runLuau(source, 2)]
  expect(repeated).toEqual(first)
  expect(first[0]).toMatch(/^true 0\.\d+$/)
  expect(other[0]).toBe(first[0])
  expect(other[1]).not.toBe(first[1])
  expect(first[2]).toBe("3 nil invalid argument #1 to 'random' (interval is empty)")
})
