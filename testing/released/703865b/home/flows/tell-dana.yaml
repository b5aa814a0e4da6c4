version: 1
name: Tell Dana
app: com.apple.MobileSMS
inputs:
  composer:
    default: Running late
steps:
  - launch_app: { app: com.apple.MobileSMS, fresh: true }
  - tap_element: { selector: { label: Dana } }
  - type: { text: "${composer}", selector: { identifier: composer } }
  - tap_element: { selector: { label: Send } }
