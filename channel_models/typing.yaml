# People typing to a chat bot: slips of the keys, and now and then a word left out.
format: 1
source: assumed
wer: 0.06
speakers: 0.6
unseen: typo
alike: 1
after:
  clean:
    "[*]": {kept: 9400, substituted: 560, deleted: 40}
    "[a]": {kept: 470, substituted: 5, deleted: 25}
    "[the]": {kept: 465, substituted: 20, deleted: 15, heard_as: {teh: 8, th: 3}}
    "[i]": {kept: 485, substituted: 3, deleted: 12}
    "[you]": {kept: 450, substituted: 48, deleted: 2, heard_as: {u: 30}}
    "[your]": {kept: 450, substituted: 48, deleted: 2, heard_as: {ur: 12, "you're": 12}}
    "[please]": {kept: 440, substituted: 58, deleted: 2, heard_as: {pls: 20, plz: 10}}
    "[thanks]": {kept: 450, substituted: 48, deleted: 2, heard_as: {thx: 20}}
    "[to]": {kept: 480, substituted: 12, deleted: 8, heard_as: {too: 4}}
    "[their]": {kept: 450, substituted: 48, deleted: 2, heard_as: {there: 20}}
  substituted:
    "[*]": {kept: 900, substituted: 94, deleted: 6}
