# One stomp does for a beetle and for a calm guard. A helmet kills.
11 right
60 right jump
expect #enemies("beetle") == 0
33 right
60 right jump
expect #enemies("guard") == 0 and player.deaths == 0
32 right
60 right jump
expect #enemies("helmet") == 1 and player.deaths == 1
