from doublesix_service.db.database import Connection
from doublesix_service.db.ids import new_code

LENGTH = 6


def assign(connection: Connection, table_id: str) -> str:
    while True:
        code = new_code(LENGTH)
        query = "INSERT INTO room_codes VALUES (%s, %s) ON CONFLICT (code) DO NOTHING"
        if connection.execute(query, [code, table_id]).rowcount:
            return code


def code_of(connection: Connection, table_id: str) -> str | None:
    query = "SELECT code FROM room_codes WHERE table_id = %s"
    row = connection.execute(query, [table_id]).fetchone()
    return None if row is None else str(row[0])


def table_with(connection: Connection, code: str) -> str | None:
    row = connection.execute("SELECT table_id FROM room_codes WHERE code = %s", [code]).fetchone()
    return None if row is None else str(row[0])
