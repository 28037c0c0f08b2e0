Bec:
  - My mum lives in Ballarat.
  - I like the heating on 22 degrees.
Theo:
  - My favourite band is Crowded House.
Tilly:
  - Blue light helps me relax.
Lachie:
  - I barrack for Carlton.
Evie:
  - I love The Wiggles.
