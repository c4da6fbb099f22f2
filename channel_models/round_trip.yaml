# A real translation into German, and back. It needs the `mt` extra.
format: 1
round_trip:
  there: {model: google-t5/t5-small, prefix: "translate English to German: "}
  back: {model: google/flan-t5-base, prefix: "translate German to English: "}
