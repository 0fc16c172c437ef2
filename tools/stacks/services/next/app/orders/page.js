// The page of the benchmark `cost`: 50 rows, rendered anew for each request.
export const dynamic = 'force-dynamic'

const IDS = Array.from({ length: 50 }, (_, index) => index + 1)

export default async function Orders() {
  const orders = await Promise.all(IDS.map(async (id) => ({ id, item: `Book ${id}` })))
  return (
    <ul>
      {orders.map(({ id, item }) => (
        <li key={id}>{item}</li>
      ))}
    </ul>
  )
}
