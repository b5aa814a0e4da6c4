version: 1
inputs:
  who: { description: Whose chat }
steps:
  - launch_app: { app: com.apple.MobileSMS, fresh: true }
  - tap_element: { selector: { label: "${who}" } }
