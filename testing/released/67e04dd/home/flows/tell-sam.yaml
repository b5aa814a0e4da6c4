version: 1
name: Tell Sam
app: com.apple.MobileSMS
inputs:
  text: { description: What to say, default: On my way }
steps:
  - flow: { file: parts/open-chat.yaml, inputs: { who: Sam } }
  - type: { selector: { identifier: composer }, text: "${text}", clear: true }
  - tap_element: { selector: { label: Send } }
  - expect: { text: "${text}" }
    timeout_s: 2
  - tap_element: { selector: { label: Not Now } }
    optional: true
    timeout_s: 0
finally:
  - press: { name: home }
