name: Orders lists what was bought
tags: [shop]
steps:
  - flow: { file: ../parts/open-shop.yaml }
  - tap_element: { selector: { kind: Button, label: Orders } }
  - expect: { selector: { kind: Button, label: Orders }, selected: true }
  - expect: { selector: { identifier: order_status }, count: 2 }
  - expect: { selector: { label_contains: No. 1042 }, text: Shipped }
