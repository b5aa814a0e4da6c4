name: A long list scrolls down and back
tags: [settings]
steps:
  - launch_app: { app: Settings, fresh: true }
  - expect: { selector: { label: Personal Hotspot }, enabled: false }
  - scroll: { direction: down, until: Long List }
  - tap_element: { selector: { kind: Cell, label: Long List } }
  - repeat: { times: 2, steps: [{ scroll: { direction: down } }] }
  - expect: { selector: { label: Row 1 }, absent: true }
  - repeat:
      while: { absent: { label: Row 1 } }
      times: 5
      steps:
        - scroll: { direction: up }
