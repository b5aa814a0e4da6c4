# Arguments and an environment ask for approval, so this flow is not among the unattended tests.
name: The shop starts with test settings
steps:
  - launch_app: { app: com.example.shop, arguments: [-AppleLocale, en_GB], environment: { UI_TESTING: "1" } }
  - alert: { button: Don’t Allow, if_present: true }
  - expect: { text: Camp Mug }
