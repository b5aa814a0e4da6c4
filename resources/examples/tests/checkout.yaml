name: The Pay button asks for the total
tags: [smoke, shop]
steps:
  - flow: { file: ../parts/open-shop.yaml }
  - tap_element: { selector: { label: Not Now } }
    optional: true
    timeout_s: 0
    name: Skip the offer
  - tap_element: { selector: { kind: Button, label: Cart } }
  - read_value: { selector: { identifier: total } }
    as: total
  - expect: { selector: { identifier: pay_button }, text: "${total}", enabled: true }
  - screenshot: { name: checkout }
finally:
  - press: { name: home }
