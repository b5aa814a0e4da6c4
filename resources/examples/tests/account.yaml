name: Signing in shows the account
tags: [smoke, shop]
inputs:
  user: { default: alex }
steps:
  - flow: { file: ../parts/open-shop.yaml }
  - tap_element: { selector: { kind: Button, label: Account } }
  - flow: { file: ../parts/sign-in.yaml, inputs: { user: "${user}" } }
    when: { absent: { identifier: signed_in_as } }
  - expect: { selector: { identifier: sign_out } }
  - expect: { selector: { identifier: sign_in }, absent: true }
