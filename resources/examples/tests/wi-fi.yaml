name: Wi-Fi turns off
tags: [smoke, settings]
steps:
  - launch_app: { app: Settings, fresh: true }
  - tap_element: { selector: { kind: Cell, label: Wi-Fi } }
  - set_value: { selector: { kind: Switch, label: Wi-Fi }, value: off }
  - expect: { selector: { label: Wi-Fi }, value: "0" }
finally:
  - set_value: { selector: { kind: Switch, label: Wi-Fi }, value: on }
    optional: true
