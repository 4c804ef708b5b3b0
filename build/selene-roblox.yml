# The Roblox globals that the probe uses. conda-forge's selene has no Roblox definition of its own.
base: luau
globals:
  DateTime:
    any: true
  Enum:
    any: true
  Instance:
    any: true
  Random:
    any: true
  game:
    any: true
  script:
    any: true
  shared:
    any: true
  task:
    any: true
  tick:
    any: true
  time:
    any: true
  warn:
    any: true
  workspace:
    any: true
  # Luau's message argument is optional.
  assert:
    args:
      - type: any
      - type: any
        required: false
