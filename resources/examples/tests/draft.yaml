name: A draft waits in its conversation
tags: [messages]
steps:
  - launch_app: { app: Messages, fresh: true }
  - tap_element: { selector: { kind: Cell, label: Dana } }
  - type: { selector: { identifier: composer }, text: See you at 8, clear: true }
  - expect: { selector: { identifier: composer }, value: See you at 8 }
  - expect: { selector: { label: Send }, enabled: true }
finally:
  - type: { selector: { identifier: composer }, text: "", clear: true }
    optional: true
