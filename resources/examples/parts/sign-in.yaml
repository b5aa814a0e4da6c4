name: Sign in
inputs:
  user: { description: The account's name }
steps:
  - type: { selector: { identifier: email }, text: "${user}", clear: true }
  # The practice shop takes any password. For a real one, use type_secret.
  - type: { selector: { identifier: password }, text: practice, clear: true, submit: true }
  - expect: { selector: { identifier: signed_in_as }, text: "${user}" }
