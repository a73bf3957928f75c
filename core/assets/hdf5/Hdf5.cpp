#include "core/assets/Hdf5.h"

#include "core/model/Text.h"

#include <hdf5.h>

#include <mutex>

namespace pfb {
namespace {

/// Compression lets a small file claim any size, so there has to be a limit.
constexpr hssize_t mostNumbers = 100'000'000;

class Handle {
public:
    Handle(hid_t id, const std::string& what) : m_id(id)
    {
        if (id < 0)
            throw std::runtime_error(what + " cannot be read");
    }
    ~Handle() { H5Idec_ref(m_id); }
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;

    operator hid_t() const { return m_id; }

private:
    hid_t m_id;
};

class Reader {
public:
    NumberArrays arrays;

    void readObject(hid_t file, const std::string& path)
    {
        const Handle object(H5Oopen(file, path.c_str(), H5P_DEFAULT), path);
        arrays[path];
        if (H5Iget_type(object) == H5I_DATASET)
            readDataset(object, path);
        for (const std::string& name : attributeNames(object)) {
            const std::string full = formatted("{}/{}", path, name);
            const Handle attribute(H5Aopen(object, name.c_str(), H5P_DEFAULT), full);
            NumberArray* array =
                allocate(full, Handle(H5Aget_type(attribute), full), Handle(H5Aget_space(attribute), full));
            if (array && H5Aread(attribute, H5T_NATIVE_DOUBLE, array->values.data()) < 0)
                throw std::runtime_error(full + " cannot be read");
        }
    }

private:
    static std::vector<std::string> attributeNames(hid_t object)
    {
        std::vector<std::string> names;
        const auto collect = [](hid_t, const char* name, const H5A_info_t*, void* list) {
            static_cast<std::vector<std::string>*>(list)->emplace_back(name);
            return 0;
        };
        H5Aiterate2(object, H5_INDEX_NAME, H5_ITER_NATIVE, nullptr, collect, &names);
        return names;
    }

    void readDataset(hid_t dataset, const std::string& path)
    {
        const Handle creation(H5Dget_create_plist(dataset), path);
        if (H5Pget_external_count(creation) != 0 || H5Pget_layout(creation) == H5D_VIRTUAL)
            throw std::runtime_error(path + " is stored in another file");
        NumberArray* array = allocate(path, Handle(H5Dget_type(dataset), path), Handle(H5Dget_space(dataset), path));
        if (array && H5Dread(dataset, H5T_NATIVE_DOUBLE, H5S_ALL, H5S_ALL, H5P_DEFAULT, array->values.data()) < 0)
            throw std::runtime_error(path + " is damaged, or compressed in an unknown way");
    }

    /// Null for what holds no numbers.
    NumberArray* allocate(const std::string& path, hid_t type, hid_t space)
    {
        const hssize_t count = H5Sget_simple_extent_npoints(space);
        if ((H5Tget_class(type) != H5T_INTEGER && H5Tget_class(type) != H5T_FLOAT) || count == 0)
            return nullptr;
        if (count < 0 || count > mostNumbers - m_total)
            throw std::runtime_error(formatted("it holds more than the limit of {} numbers", integerText(mostNumbers)));
        m_total += count;
        std::vector<hsize_t> extents(std::max(0, H5Sget_simple_extent_ndims(space)));
        H5Sget_simple_extent_dims(space, extents.data(), nullptr);
        return &(arrays[path] = {{extents.begin(), extents.end()}, std::vector<double>(count)});
    }

    hssize_t m_total = 0;
};

std::vector<std::string> objectPaths(hid_t file)
{
    std::vector<std::string> paths;
    const auto collect = [](hid_t, const char* name, const H5L_info_t* link, void* list) {
        if (link->type == H5L_TYPE_HARD)
            static_cast<std::vector<std::string>*>(list)->emplace_back(name);
        return 0;
    };
    if (H5Lvisit(file, H5_INDEX_NAME, H5_ITER_INC, collect, &paths) < 0)
        throw std::runtime_error("its list of contents is damaged");
    return paths;
}

} // namespace

Result<NumberArrays> parseHdf5(const std::filesystem::path& file, const Bytes& contents,
                               const std::set<std::string>& groups)
{
    // Not every build of the library is safe across threads, and all share the name given to a file in memory.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
    try {
        const Handle access(H5Pcreate(H5P_FILE_ACCESS), "it");
        H5Pset_fapl_core(access, 1, false);
        H5Pset_file_image(access, const_cast<char*>(contents.data()), contents.size());
        const hid_t id = H5Fopen("(in memory)", H5F_ACC_RDONLY, access);
        if (id < 0)
            return failure(file, "this is not an HDF5 file, or it is cut short");
        const Handle opened(id, "it");
        Reader reader;
        for (const std::string& path : objectPaths(opened))
            if (groups.contains(path.substr(0, path.find('/'))))
                reader.readObject(opened, path);
        return std::move(reader.arrays);
    } catch (const std::runtime_error& error) {
        return failure(file, error.what());
    }
}

} // namespace pfb
