import { escapeIdentifier } from 'pg';
import { camelCase, type Connection } from '#platform/database';

/** Inserts any number of rows with one statement. A row's fields are the table's columns, in camel case. */
export class Table {
  /** Quoted, with its schema: safe to put in SQL. */
  readonly sqlName: string;
  private insertSql: string | undefined;

  constructor(schema: string, name: string) {
    this.sqlName = `${escapeIdentifier(schema)}.${escapeIdentifier(name)}`;
  }

  async insert(connection: Connection, rows: readonly object[]): Promise<void> {
    const [sample] = rows;
    if (!sample) return;
    this.insertSql ??= await this.buildInsert(connection, sample);
    await connection.query(this.insertSql, [JSON.stringify(rows)]);
  }

  private async buildInsert(connection: Connection, sample: object): Promise<string> {
    const { rows: columns } = await connection.query<{ name: string; type: string }>(
      `select attname as name, format_type(atttypid, atttypmod) as type from pg_attribute
       where attrelid = $1::regclass and attnum > 0 and not attisdropped order by attnum`,
      [this.sqlName],
    );
    const homeless = Object.keys(sample).find((field) => !columns.some(({ name }) => camelCase(name) === field));
    if (homeless) throw new TypeError(`${this.sqlName} has no column for the field ${homeless}.`);
    const fields = columns.map(({ name, type }) => `${escapeIdentifier(camelCase(name))} ${type}`);
    return `insert into ${this.sqlName} select * from json_to_recordset($1) as r (${fields.join(', ')})`;
  }
}
