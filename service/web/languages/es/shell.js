/** @type {Translation<typeof import("../en/shell.js").default>} */
export default {
  "shell.language": "Idioma",
  "shell.tools": "Herramientas",
  "shell.loading": "Cargando…",
  "shell.cannot_show": "No se puede mostrar",
  "shell.back": "Volver al inicio",
  "shell.broke": "Algo falló. Vuelve a cargar la página.",
  "shell.no_connection": "Sin conexión. Reintentando…",
  "shell.copy": "Copiar",
  "shell.copied": "Copiado",
  "shell.seat": "Asiento {seat}",
  "shell.match_title": "{game} a {target}",

  "game.draw": "Con pozo",
  "game.block": "Sin pozo",
  "game.all_fives": "Cincos",
  "game.partner_block": "Por parejas",
  "game.cutthroat": "Todos contra todos",

  "tile.double": "doble {half}",
  "half.0": "blanco",
  "half.1": "uno",
  "half.2": "dos",
  "half.3": "tres",
  "half.4": "cuatro",
  "half.5": "cinco",
  "half.6": "seis",
};
