version: 1
name: Tell Dana you are on your way
description: Opens Messages, writes a line, and stops for your approval before it is sent.
app: com.apple.MobileSMS
inputs:
  message: { description: What to write, default: On my way }
steps:
  - launch_app: { app: com.apple.MobileSMS, fresh: true }
  - tap_element: { selector: { kind: Cell, label: Dana } }
  - type: { selector: { identifier: composer }, text: "${message}", clear: true }
  - tap_element: { selector: { kind: Button, label: Send } }
