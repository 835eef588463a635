-- A guard in a spiked helmet. Do not land on him: take him down from behind.

enemy {
  extends = "guard",
  sprite = { { " ^ ", "[o>", "/#\\" }, { " ^ ", "[o>", "|#|" }, fps = 5 }, color = "red",
  height = 4, stomp = "kill",
}
